from sqlassoc.cli import main

main()
