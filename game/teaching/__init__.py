"""What a game needs in order to be played in class. It knows no game and no screen."""
