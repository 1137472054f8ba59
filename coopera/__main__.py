from coopera.cli.main import main

main()
