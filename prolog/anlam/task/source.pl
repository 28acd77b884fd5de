:- module(anlam_source,
          [ foldl_source/6,             % :Goal, +Source, +Program, +Encoding, +S0, -S
            source_name/2,              % +Source, -Name
            source_text/3               % +Source, +Encoding, -Text
          ]).
:- use_module(library(apply)).
:- use_module(complain).

/** <module> Terms from a file or a string, each with its line

A Source is `file(Path)` or `text(Name, String)`. Nothing is skipped: a
syntax error or a byte that is not text ends the reading, with file and line.

An Encoding is one that open/4 knows, or `table(Codes)` for any other with
one byte to a character: Codes has 256 members, -1 for a byte without a meaning.
*/

:- meta_predicate
    foldl_source(4, +, +, +, +, -),
    with_stream(+, +, -, 0).

%!  foldl_source(:Goal, +Source, +Program, +Encoding, +S0, -S) is det.
%
%   Do `call(Goal, Term, File:Line, S0, S1)` for each term of Source in
%   turn. Terms are read with the operators and flags of the module Program.

foldl_source(Goal, Source, Program, Encoding, S0, S) :-
    source_name(Source, Name),
    with_stream(Source, Encoding, Stream,
                catch(fold_terms(Stream, Name, Program, Goal, S0, S),
                      error(Formal, stream(Stream, Line, _, _)),
                      refuse(Name:Line, raised(error(Formal, _))))).

fold_terms(Stream, Name, Program, Goal, S0, S) :-
    read_term(Stream, Term, [module(Program), term_position(Position)]),
    (   Term == end_of_file
    ->  S = S0
    ;   stream_position_data(line_count, Position, Line),
        call(Goal, Term, Name:Line, S0, S1),
        fold_terms(Stream, Name, Program, Goal, S1, S)
    ).

%!  source_name(+Source, -Name) is det.

source_name(file(Path), Path).
source_name(text(Name, _), Name).

%!  source_text(+Source, +Encoding, -Text:string) is det.

source_text(Source, Encoding, Text) :-
    with_stream(Source, Encoding, Stream, read_string(Stream, _, Text)).

with_stream(Source, Encoding, Stream, Goal) :-
    source_name(Source, Name),
    setup_call_cleanup(
        ( open_source(Source, Encoding, Stream),
          asserta(reading(Stream, Name), Hook)
        ),
        catch(once(Goal), error(Formal, file(_, Line, _, _)),
              refuse(Name:Line, raised(error(Formal, _)))),
        ( erase(Hook),
          close(Stream, [force(true)])
        )).

:- dynamic reading/2.
:- multifile user:message_hook/3.

user:message_hook(io_warning(Stream, _), _, _) :-
    reading(Stream, Name),
    line_count(Stream, Line),
    refuse(Name:Line, undecodable).

open_source(text(_, Text), _, Stream) :-
    open_string(Text, Stream).
open_source(file(Path), Encoding, Stream) :-
    (   exists_file(Path)
    ->  true
    ;   refuse(file(Path), no_file)
    ),
    (   Encoding = table(Codes)
    ->  source_text(file(Path), octet, Raw),
        string_codes(Raw, Bytes),
        Table =.. [table|Codes],
        foldl(byte_code(Table, Path), Bytes, Text, 1, _),
        open_string(Text, Stream)
    ;   located(file(Path), open(Path, read, Stream, [encoding(Encoding), bom(true)])),
        refuse_bare_returns(Path, Stream)
    ).

% Prolog would take everything after the first comment for part of it.
refuse_bare_returns(Path, Stream) :-
    peek_string(Stream, 1000, Start),
    (   sub_string(Start, _, _, After, "\r"), After > 0,
        \+ sub_string(Start, _, _, _, "\n")
    ->  close(Stream),
        refuse(Path:1, bare_returns)
    ;   true
    ).

byte_code(Table, Path, Byte, Code, Line0, Line) :-
    Index is Byte + 1,
    arg(Index, Table, Code),
    (   Code < 0
    ->  refuse(Path:Line0, undecodable)
    ;   Code == 0'\n
    ->  Line is Line0 + 1
    ;   Line = Line0
    ).

anlam_complain:problem(bare_returns) -->
    ['its lines end in a carriage return alone; save it with LF or CRLF line ends'].
anlam_complain:problem(no_file) -->
    ['there is no such file'].
anlam_complain:problem(undecodable) -->
    ['this is not text in the expected encoding (UTF-8 by default); pass --encoding, such as --encoding windows-1254'].
