% No list here is the tail of another.
pos(all_odd([7])).
pos(all_odd([3, 9])).
pos(all_odd([5, 1, 3])).
pos(all_odd([9, 7, 5, 1])).
pos(all_odd([1, 3, 9, 7, 5])).
pos(all_odd([7, 7, 1, 5, 3, 11])).

neg(all_odd([4])).
neg(all_odd([3, 8])).
neg(all_odd([6, 1, 5])).
neg(all_odd([9, 7, 2, 1])).
neg(all_odd([1, 3, 9, 4, 5])).
neg(all_odd([7, 7, 1, 5, 3, 6])).
