"""The corner's pages for topics, lessons, tournaments and open days."""
