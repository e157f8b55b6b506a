"""`python -m shortleaf` is the `shortleaf` command."""

from shortleaf.cli.main import main

raise SystemExit(main())
