"""The corner's pages for exports and backups."""
