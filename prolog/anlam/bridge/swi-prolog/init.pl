% Prolog reads this as its personal init file when Python starts it, so the
% compiled library is in place before janus asks for the libraries in it.
% If this fails, python/anlam/engine/library.py loads it afterwards.

:- catch(( getenv('ANLAM_COMPILED', File) -> load_files(File, []) ; true ), _, true).
