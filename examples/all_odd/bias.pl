% Lists in which every number is odd.
enable_recursion.

head_pred(all_odd, 1).  type(all_odd, (list,)).      direction(all_odd, (in,)).

body_pred(head, 2).     type(head, (list, number)).  direction(head, (in, out)).
body_pred(tail, 2).     type(tail, (list, list)).    direction(tail, (in, out)).
body_pred(empty, 1).    type(empty, (list,)).        direction(empty, (in,)).
body_pred(odd, 1).      type(odd, (number,)).        direction(odd, (in,)).
body_pred(even, 1).     type(even, (number,)).       direction(even, (in,)).
