:- module(anlam_modes,
          [ declared_mode/4,            % +Recall, +Schema, +Where, -Mode
            mode_indicator/2,           % +Mode, -Name/Arity
            mode_places/2,              % +Mode, -Places
            mode_instance/3,            % +Mode, ?Atom, ?Values
            mode_schema/2,              % +Mode, -Schema
            op(200, fy, #)
          ]).
:- use_module(library(apply)).
:- use_module(complain).

/** <module> Mode declarations

A mode says how a predicate may appear in a clause. In `parent(+person,
-person)`, a `+` place takes a variable that is already bound, a `-` place
may bring a new one, and a `#` place takes a constant. Places may stand
inside structures. Types are labels: they only say which variables fit where.

    mode(Recall, Atom, Values, Places, Where)

Atom has a variable in each place, Values lists those variables, and Places
has in(Type), out(Type) or constant(Type) for each.
*/

%!  declared_mode(+Recall, +Schema, +Where, -Mode) is det.
%
%   Mode is the declaration of Schema, made at Where.

declared_mode(Recall, Schema, Where, mode(Recall, Atom, Values, Places, Where)) :-
    (   ( Recall == (*) ; integer(Recall), Recall > 0 )
    ->  true
    ;   refuse(Where, recall(Recall))
    ),
    (   callable(Schema)
    ->  true
    ;   refuse(Where, schema(Schema))
    ),
    phrase(arguments_places(Schema, Atom), Pairs),
    maplist(value_place, Pairs, Values, Places),
    (   ground(Places)
    ->  true
    ;   refuse(Where, schema(Schema))
    ).

value_place(Value-Place, Value, Place).

arguments_places(Schema, Term) -->
    { Schema =.. [Name|Schemas] },
    foldl(places, Schemas, Terms),
    { Term =.. [Name|Terms] }.

places(Schema, Term) -->
    (   { nonvar(Schema), marked(Schema, Place) }
    ->  [Term-Place]
    ;   { compound(Schema) }
    ->  arguments_places(Schema, Term)
    ;   { Term = Schema }
    ).

marked(+Type, in(Type)).
marked(-Type, out(Type)).
marked(#Type, constant(Type)).

%!  mode_indicator(+Mode, -Indicator) is det.

mode_indicator(mode(_, Atom, _, _, _), Name/Arity) :-
    functor(Atom, Name, Arity).

%!  mode_places(+Mode, -Places) is det.

mode_places(mode(_, _, _, Places, _), Places).

%!  mode_instance(+Mode, ?Atom, ?Values) is semidet.
%
%   Atom has the shape of Mode, with Values in its places.

mode_instance(mode(_, Atom0, Values0, _, _), Atom, Values) :-
    copy_term(Atom0-Values0, Atom-Values).

%!  mode_schema(+Mode, -Schema) is det.
%
%   Schema is Mode as one declares it.

mode_schema(Mode, Schema) :-
    mode_places(Mode, Places),
    maplist(marked, Marks, Places),
    mode_instance(Mode, Schema, Marks),
    !.

anlam_complain:problem(recall(Recall)) -->
    ['the recall of a mode is * or a whole number from 1, not '], shown(Recall).
anlam_complain:problem(schema(Schema)) -->
    ['a mode looks like parent(+person, -person), not '], shown(Schema).
