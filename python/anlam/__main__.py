"""`python -m anlam` is the `anlam` command."""

from anlam.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
