"""Everything kept on disk: records, the library, packs and settings. No Qt."""
