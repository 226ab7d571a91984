"""Cut an input down to a small case on which a solver still goes wrong.

- Cuts make smaller texts: layout.py, cuts.py, names.py and samples.py. features.py checks that
  such a text still looks like the real input.
- Trials run solvers on a text: judges.py, trials.py and symptoms.py.
- The search decides which texts to try, and which one to show: compare.py, reducer.py
  and search.py.
"""
