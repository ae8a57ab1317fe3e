"""Love Letter for friends who share one phone. `loveletter.engine` and `loveletter.bots` are the library."""
