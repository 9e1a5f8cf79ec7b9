"""Hangman: guessing words letter by letter."""
