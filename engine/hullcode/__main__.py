from hullcode.cli import main

raise SystemExit(main())
