"""The pictures of the class quiz: bosses, their lairs, the crowd and its banners."""
