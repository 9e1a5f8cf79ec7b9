"""The real devices, each with a stand-in for laptops and tests."""
