from voidscreen.cli import main

main()
