"""Rules as data: read from YAML, validated, overlaid and checked."""
