"""The Prolog engine."""
