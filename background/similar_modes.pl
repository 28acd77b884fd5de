% Modes for word classes, which are loaded with --text or --encoder.

:- modeb(*, similar(+word, #likeness)).
:- modeb(*, similar(+near, #likeness)).
