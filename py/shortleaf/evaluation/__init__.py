"""Scores from rows that played no part in the fit."""
