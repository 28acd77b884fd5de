% The sum of a list of numbers.
enable_recursion.
max_body(4).

head_pred(total, 2).    type(total, (list, number)).          direction(total, (in, out)).

body_pred(head, 2).     type(head, (list, number)).           direction(head, (in, out)).
body_pred(tail, 2).     type(tail, (list, list)).             direction(tail, (in, out)).
body_pred(empty, 1).    type(empty, (list,)).                 direction(empty, (in,)).
body_pred(zero, 1).     type(zero, (number,)).                direction(zero, (out,)).
body_pred(add, 3).      type(add, (number, number, number)).  direction(add, (in, in, out)).
