from bidglass._cli import main

main()
