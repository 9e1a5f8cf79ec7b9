"""What every layer may use: languages, settings, folders, the input record and background work."""
