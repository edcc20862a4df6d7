from hullcode.cache import digest

__all__ = ["digest"]
