// arcadeBoards
