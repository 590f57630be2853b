from dudo.cli import main

main()
