from abecedary.cli import main

raise SystemExit(main())
