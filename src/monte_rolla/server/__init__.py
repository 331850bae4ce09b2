"""Routes and sockets: a thin layer between devices, the games in play and the database."""
