"""The rules of the class quiz."""
