"""Solves the systems on standard input with kiwisolver, and prints what it made of each."""
import json
import sys

import kiwisolver as kiwi

# Kiwi weighs its levels instead of ordering them. These lie far enough apart for the small systems of the test,
# and any further would upset its arithmetic.
STRENGTHS = [kiwi.strength.required, 1e5, 10**2.5, 1]
RELATIONS = {-1: "<=", 0: "==", 1: ">="}


def total(row, values):
    return sum(factor * value for factor, value in zip(row["factors"], values)) + row["constant"]


def is_feasible(rows, variables):
    # A fresh solver each time, since one that has refused a constraint is left changed.
    try:
        solve(rows, variables)
    except kiwi.UnsatisfiableConstraint:
        return False
    return True


def solve(rows, variables):
    solver = kiwi.Solver()
    for row in rows:
        solver.addConstraint(kiwi.Constraint(total(row, variables), RELATIONS[row["relation"]], STRENGTHS[row["level"]]))
    solver.updateVariables()


def answer(rows):
    variables = [kiwi.Variable() for _ in rows[0]["factors"]]
    kept, accepted = [], []
    for row in (row for row in rows if row["level"] == 0):
        accepted.append(is_feasible(kept + [row], variables))
        if accepted[-1]:
            kept.append(row)
    solve(kept + [row for row in rows if row["level"] > 0], variables)
    return {"accepted": accepted, "values": [variable.value() for variable in variables]}


json.dump([answer(rows) for rows in json.load(sys.stdin)], sys.stdout)
