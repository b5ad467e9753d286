"""Positions with safe tiles, a forced guess, nothing left to open, and no layout."""

POSITIONS = [
    (3, 4, 3, "1HHH1HHH2FHH"),
    (2, 3, 3, "13HHHH"),
    (3, 3, 2, "1HHHHHHHH"),
    (3, 3, 1, "FHHH1HHFH"),
    (1, 2, 1, "1H"),
    (2, 3, 2, "03HHHH"),
    (2, 3, 1, "13HHHH"),
]


def script(call):
    for rows, columns, mines, faces in POSITIONS:
        board = {"rows": rows, "columns": columns, "mines": mines, "faces": faces}
        call("analyse.findings", board=board, brief=True)
        for tile in range(rows * columns):
            call("analyse.why", board=board, brief=True, tile=tile)
    call.answer("analyse.findings", board=board | {"faces": "é1HHHH"}, brief=True)
