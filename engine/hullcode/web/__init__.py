"""The GM's table in a browser: read a request, call the api, fill in a template."""
