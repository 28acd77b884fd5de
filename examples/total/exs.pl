% No list here is the tail of another.
pos(total([4], 4)).
pos(total([2, 7], 9)).
pos(total([5, 1, 8], 14)).
pos(total([3, 9, 6, 2], 20)).
pos(total([7, 4, 1, 6, 5], 23)).
pos(total([8, 2, 9, 4, 7, 1], 31)).

neg(total([4], 0)).
neg(total([2, 7], 7)).
neg(total([5, 1, 8], 6)).
neg(total([3, 9, 6, 2], 21)).
neg(total([7, 4, 1, 6, 5], 7)).
