"""``python -m incremental_coref`` is the ``incremental-coref`` command."""

from incremental_coref.cli import main

if __name__ == "__main__":
    main()
