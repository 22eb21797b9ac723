from thunderpig.cli.main import main

raise SystemExit(main())
