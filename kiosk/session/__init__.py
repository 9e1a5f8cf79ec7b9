"""Who is playing what, and access to the stored data. Nothing here needs a screen."""
