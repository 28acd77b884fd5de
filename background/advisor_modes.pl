% The mode for methods that need no labels, which is loaded with --advisor.

:- modeb(*, suggests(+word, #method, #sense)).
