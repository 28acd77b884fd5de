:- module(anlam_popper_modes,
          [ bias_modes/4                % +Bias, +Program, -Statements, -Unapplied
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(complain).
:- use_module(program).

/** <module> Popper's types and directions as modes

A mode says more than a bias has to. Where a direction is missing, a literal
must share a variable with those before it, so each argument in turn is the
input. Where a type is missing, each of the declared ones is tried.
*/

%!  bias_modes(+Bias, +Program, -Statements, -Unapplied) is det.
%
%   Statements are the `modeh` and `modeb` of Bias, from read_bias/3, over the
%   background Program. Unapplied has `What-Where` for each limit to one
%   variable, and each pinned argument, that modes cannot express.

bias_modes(Bias, Program, Statements, Unapplied) :-
    exclude(among(Bias.heads), Bias.bodies, Background),
    append(Bias.heads, Background, Predicates),
    typing(Bias.heads, Predicates, Typing),
    findall(Mode, ( member(Head, Bias.heads), head_mode(Typing, Head, Mode) ), Heads),
    generators(Program, Background, Generators),
    (   Bias.recursion == true
    ->  append(Background, Bias.heads, Callable)
    ;   Callable = Background
    ),
    partition(given_once(Heads), Bias.single, Stated, Others),
    maplist(body_modes(Typing, Generators, Stated), Callable, Unpinned),
    append(Unpinned, Open),
    partition(keeps_single(Heads, Open, Bias.pinned), Bias.pinned, Pins, Loose),
    findall(Type-Where, ( member(Pin-Where, Pins), pinned_type(Heads, Open, Pin, Type) ), Implied),
    append(Stated, Implied, Applied),
    findall(What-Where,
            ( member(_-Where, Others), What = constraint ; member(_-Where, Loose), What = bad_body/2 ),
            Unapplied),
    maplist(body_modes(Typing, Generators, Applied), Callable, Groups),
    append(Groups, Bodies),
    foldl(statement(modeh), Heads, Statements, Rest),
    foldl(statement(modeb), Bodies, Rest, []).

% Here a mode is mode(Name, Places, Where), and a place is +Type or -Type.
statement(Kind, mode(Name, Places, Where)) -->
    { Schema =.. [Name|Places],
      Statement =.. [Kind, *, Schema]
    },
    [Statement-Where].

among(Predicates, predicate(Name, Arity, _, _, _)) :-
    memberchk(predicate(Name, Arity, _, _, _), Predicates).

% Types only narrow the search. So where those that are missing would make too
% many modes, or leave the head open, nothing is lost by having none.
typing(Heads, Predicates, Typing) :-
    findall(Type, ( member(predicate(_, _, Own, _, _), Predicates), is_list(Own), member(Type, Own) ), All),
    list_to_set(All, Types),
    length(Types, Count),
    (   Types == []
    ->  Typing = none
    ;   member(Predicate, Predicates),
        Predicate = predicate(Name, Arity, unstated, _, Where),
        Ways is Count ^ Arity,
        ( Ways > 32 ; Ways > 1, among(Heads, Predicate) )
    ->  warn(Where, types_dropped(Name/Arity)),
        Typing = none
    ;   Typing = among(Types)
    ).

types(none, predicate(_, Arity, _, _, _), Types) :-
    filled(Arity, any, Types).
types(among(Declared), predicate(_, Arity, Stated, _, _), Types) :-
    (   Stated == unstated
    ->  length(Types, Arity),
        maplist(one_of(Declared), Types)
    ;   Types = Stated
    ).

one_of(List, Member) :-
    member(Member, List).

filled(Length, Value, List) :-
    length(List, Length),
    maplist(=(Value), List).

place(in, Type, +Type).
place(out, Type, -Type).

head_mode(Typing, Predicate, mode(Name, Places, Where)) :-
    Predicate = predicate(Name, Arity, _, Stated, Where),
    types(Typing, Predicate, Types),
    (   Stated == unstated
    ->  filled(Arity, in, Directions)
    ;   Directions = Stated
    ),
    maplist(place, Directions, Types, Places).

body_modes(Typing, Generators, Single, Predicate, Modes) :-
    Predicate = predicate(Name, _, _, _, Where),
    findall(Places,
            ( types(Typing, Predicate, Types),
              directions(Generators, Predicate, Directions),
              maplist(place, Directions, Types, Free),
              maplist(bound_if(Single), Free, Places)
            ),
            All),
    list_to_set(All, Distinct),
    findall(mode(Name, Places, Where),
            ( member(Places, Distinct),
              \+ ( member(Other, Distinct), Other \== Places, maplist(allows, Other, Places) )
            ),
            Modes).

directions(Generators, Predicate, Directions) :-
    Predicate = predicate(_, Arity, _, Stated, _),
    (   Stated \== unstated
    ->  Directions = Stated
    ;   ( Arity =:= 0 ; among(Generators, Predicate) )
    ->  filled(Arity, out, Directions)
    ;   Others is Arity - 1,
        filled(Others, out, Outputs),
        select(in, Directions, Outputs)
    ).

% A table such as one/1 can test its argument afterwards, if all else is a table
% too. But add/3 needs its inputs first, and then the table must supply them.
generators(Program, Background, Generators) :-
    findall(Predicate,
            ( member(Predicate, Background), Predicate = predicate(_, 1, _, unstated, _), is_table(Program, Predicate) ),
            Tables),
    (   Tables \== [],
        member(Other, Background),
        goal(Other, Goal),
        predicate_property(Program:Goal, defined),
        \+ is_table(Program, Other)
    ->  Generators = Tables
    ;   Generators = []
    ).

is_table(Program, Predicate) :-
    goal(Predicate, Goal),
    ground_table(Program, Goal).

goal(predicate(Name, Arity, _, _, _), Goal) :-
    functor(Goal, Name, Arity).

% If the head brings the one variable of a type, no literal may bring another.
given_once(Heads, Type-_) :-
    forall(member(mode(_, Places, _), Heads), include(allows(-Type), Places, [+Type])).

% Pins say the same, if they hold every place that could bring another.
keeps_single(Heads, Modes, Pins, Pin-_) :-
    pinned_type(Heads, Modes, Pin, Type),
    arg(3, Pin, HeadPlace),
    forall(( member(mode(Name, Places, _), Modes), nth1(Place, Places, -Type) ),
           ( length(Places, Arity), memberchk(pin(Name/Arity, Place, HeadPlace)-_, Pins) )).

% Both ends of the pin have Type in all their modes, and the head has it nowhere else.
pinned_type(Heads, Modes, pin(Name/Arity, Place, HeadPlace), Type) :-
    findall(Own, ( member(mode(Name, Places, _), Modes), length(Places, Arity), nth1(Place, Places, Own) ), Owns),
    Owns = [First|_],
    arg(1, First, Type),
    maplist(allows(-Type), Owns),
    given_once(Heads, Type-_),
    forall(member(mode(_, Given, _), Heads), ( HeadPlace > 0, nth1(HeadPlace, Given, +Type) )).

bound_if(Single, Place0, Place) :-
    (   Place0 = -Type,
        memberchk(Type-_, Single)
    ->  Place = +Type
    ;   Place = Place0
    ).

allows(+Type, +Type).
allows(-Type, Place) :- arg(1, Place, Type).

anlam_complain:problem(types_dropped(Indicator)) -->
    ['~q has no type, so the types of the others are not used; give it one for a faster search'-[Indicator]].
