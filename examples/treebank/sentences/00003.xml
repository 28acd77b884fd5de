<?xml version="1.0" encoding="windows-1254" ?>
<Set sentences="34">
<S No="1">
<W IX="1" LEM="" MORPH=" " IG='[(1,"pazar+Noun+A3sg+Pnon+Abl")]' REL="[5,1,(ABLATIVE.ADJUNCT)]"> Pazardan </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"iki+Num+Card")]' REL="[3,1,(MODIFIER)]"> iki </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kilo+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(MODIFIER)]"> kilo </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"elma+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> elma </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A1sg")]' REL="[6,1,(SENTENCE)]"> aldım </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="2">
<W IX="1" LEM="" MORPH=" " IG='[(1,"anne+Noun+A3sg+P1sg+Nom")]' REL="[4,1,(SUBJECT)]"> Annem </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"fırın+Noun+A3sg+Pnon+Abl")]' REL="[4,1,(ABLATIVE.ADJUNCT)]"> fırından </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"ekmek+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> ekmek </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> aldı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="3">
<W IX="1" LEM="" MORPH=" " IG='[(1,"kardeş+Noun+A3sg+P1sg+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> Kardeşime </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yeni+Adj")]' REL="[3,1,(MODIFIER)]"> yeni </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"ayakkabı+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> ayakkabı </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A1pl")]' REL="[5,1,(SENTENCE)]"> aldık </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="4">
<W IX="1" LEM="" MORPH=" " IG='[(1,"bakkal+Noun+A3sg+Pnon+Abl")]' REL="[5,1,(ABLATIVE.ADJUNCT)]"> Bakkaldan </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"peynir+Noun+A3sg+Pnon+Nom")]' REL="[3,1,(OBJECT)]"> peynir </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"ve+Conj")]' REL="[4,1,(COORDINATION)]"> ve </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"zeytin+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> zeytin </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Fut+A1sg")]' REL="[6,1,(SENTENCE)]"> alacağım </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="5">
<W IX="1" LEM="" MORPH=" " IG='[(1,"komşu+Noun+A3sg+P1pl+Nom")]' REL="[4,1,(SUBJECT)]"> Komşumuz </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"taksit+Noun+A3sg+Pnon+Ins")]' REL="[4,1,(INSTRUMENTAL.ADJUNCT)]"> taksitle </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"araba+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> araba </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Narr+A3sg")]' REL="[5,1,(SENTENCE)]"> almış </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="6">
<W IX="1" LEM="" MORPH=" " IG='[(1,"çarşı+Noun+A3sg+Pnon+Abl")]' REL="[2,1,(ABLATIVE.ADJUNCT)]"> Çarşıdan </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos")(2,"Adj+PastPart+P1sg")]' REL="[3,1,(MODIFIER)]"> aldığım </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"gömlek+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> gömlek </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"dar+Adj")]' REL="[5,1,(MODIFIER)]"> dar </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"gel+Verb+Pos+Past+A3sg")]' REL="[6,1,(SENTENCE)]"> geldi </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="7">
<W IX="1" LEM="" MORPH=" " IG='[(1,"süt+Noun+A3sg+Pnon+Nom")]' REL="[2,1,(OBJECT)]"> Süt </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos")(2,"Noun+Inf1+A3sg+Pnon+Nom")]' REL="[3,1,(OBJECT)]"> almak </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"için+Postp+PCNom")]' REL="[5,1,(MODIFIER)]"> için </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"market+Noun+A3sg+Pnon+Dat")]' REL="[5,1,(DATIVE.ADJUNCT)]"> markete </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"git+Verb+Pos+Past+A3sg")]' REL="[6,1,(SENTENCE)]"> gitti </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="8">
<W IX="1" LEM="" MORPH=" " IG='[(1,"bu+Det")]' REL="[2,1,(DETERMINER)]"> Bu </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"halı+Noun+A3sg+Pnon+Acc")]' REL="[5,1,(OBJECT)]"> halıyı </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"bin+Num+Card")]' REL="[4,1,(MODIFIER)]"> bin </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"lira+Noun+A3sg+Pnon+Dat")]' REL="[5,1,(DATIVE.ADJUNCT)]"> liraya </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A3pl")]' REL="[6,1,(SENTENCE)]"> aldılar </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="9">
<W IX="1" LEM="" MORPH=" " IG='[(1,"manav+Noun+A3sg+Pnon+Abl")]' REL="[4,1,(ABLATIVE.ADJUNCT)]"> Manavdan </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"taze+Adj")]' REL="[3,1,(MODIFIER)]"> taze </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"domates+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> domates </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A1pl")]' REL="[5,1,(SENTENCE)]"> aldık </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="10">
<W IX="1" LEM="" MORPH=" " IG='[(1,"çocuk+Noun+A3pl+Pnon+Dat")]' REL="[3,1,(DATIVE.ADJUNCT)]"> Çocuklara </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"simit+Noun+A3sg+Pnon+Nom")]' REL="[3,1,(OBJECT)]"> simit </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Opt+A1pl")]' REL="[4,1,(SENTENCE)]"> alalım </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="11">
<W IX="1" LEM="" MORPH=" " IG='[(1,"kitap+Noun+A3sg+Pnon+Acc")]' REL="[3,1,(OBJECT)]"> Kitabı </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"raf+Noun+A3sg+Pnon+Abl")]' REL="[3,1,(ABLATIVE.ADJUNCT)]"> raftan </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A3sg")]' REL="[4,1,(SENTENCE)]"> aldı </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="12">
<W IX="1" LEM="" MORPH=" " IG='[(1,"kalem+Noun+A3sg+Pnon+Acc")]' REL="[3,1,(OBJECT)]"> Kalemi </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"el+Noun+A3sg+P3sg+Dat")]' REL="[3,1,(DATIVE.ADJUNCT)]"> eline </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A3sg")]' REL="[4,1,(SENTENCE)]"> aldı </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="13">
<W IX="1" LEM="" MORPH=" " IG='[(1,"anahtar+Noun+A3sg+Pnon+Acc")]' REL="[3,1,(OBJECT)]"> Anahtarı </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"masa+Noun+A3sg+Pnon+Abl")]' REL="[3,1,(ABLATIVE.ADJUNCT)]"> masadan </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos")(2,"Adv+AfterDoingSo")]' REL="[4,1,(MODIFIER)]"> alıp </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"çık+Verb+Pos+Past+A1sg")]' REL="[5,1,(SENTENCE)]"> çıktım </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="14">
<W IX="1" LEM="" MORPH=" " IG='[(1,"kadın+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Kadın </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"bebek+Noun+A3sg+Pnon+Acc")]' REL="[4,1,(OBJECT)]"> bebeği </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kucak+Noun+A3sg+P3sg+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> kucağına </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> aldı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="15">
<W IX="1" LEM="" MORPH=" " IG='[(1,"palto+Noun+A3sg+P3sg+Acc")]' REL="[3,1,(OBJECT)]"> Paltosunu </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"askı+Noun+A3sg+Pnon+Abl")]' REL="[3,1,(ABLATIVE.ADJUNCT)]"> askıdan </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A3sg")]' REL="[4,1,(SENTENCE)]"> aldı </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="16">
<W IX="1" LEM="" MORPH=" " IG='[(1,"şemsiye+Noun+A3sg+P2sg+Acc")]' REL="[3,1,(OBJECT)]"> Şemsiyeni </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yan+Noun+A3sg+P2sg+Dat")]' REL="[3,1,(DATIVE.ADJUNCT)]"> yanına </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Imp+A2sg")]' REL="[4,1,(SENTENCE)]"> al </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="17">
<W IX="1" LEM="" MORPH=" " IG='[(1,"dolap+Noun+A3sg+Pnon+Abl")]' REL="[4,1,(ABLATIVE.ADJUNCT)]"> Dolaptan </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"bir+Det")]' REL="[3,1,(DETERMINER)]"> bir </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"bardak+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> bardak </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A1sg")]' REL="[5,1,(SENTENCE)]"> aldım </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="18">
<W IX="1" LEM="" MORPH=" " IG='[(1,"dün+Adv")]' REL="[4,1,(MODIFIER)]"> Dün </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"abla+Noun+A3sg+P1sg+Abl")]' REL="[4,1,(ABLATIVE.ADJUNCT)]"> ablamdan </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"mektup+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> mektup </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A1sg")]' REL="[5,1,(SENTENCE)]"> aldım </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="19">
<W IX="1" LEM="" MORPH=" " IG='[(1,"oğul+Noun+A3sg+P3sg+Abl")]' REL="[3,1,(ABLATIVE.ADJUNCT)]"> Oğlundan </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"haber+Noun+A3sg+Pnon+Nom")]' REL="[3,1,(OBJECT)]"> haber </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"al+Verb+Able+Neg+Past+A3sg")]' REL="[4,1,(SENTENCE)]"> alamadı </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="20">
<W IX="1" LEM="" MORPH=" " IG='[(1,"soru+Noun+A3sg+P3sg+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> Sorusuna </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"sonunda+Adv")]' REL="[4,1,(MODIFIER)]"> sonunda </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"cevap+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> cevap </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> aldı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="21">
<W IX="1" LEM="" MORPH=" " IG='[(1,"müdür+Noun+A3sg+Pnon+Abl")]' REL="[4,1,(ABLATIVE.ADJUNCT)]"> Müdürden </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"bir+Det")]' REL="[3,1,(DETERMINER)]"> bir </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"davet+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> davet </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A1pl")]' REL="[5,1,(SENTENCE)]"> aldık </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="22">
<W IX="1" LEM="" MORPH=" " IG='[(1,"mesaj+Noun+A3sg+P2sg+Acc")]' REL="[2,1,(OBJECT)]"> Mesajını </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos")(2,"Adv+When")]' REL="[4,1,(MODIFIER)]"> alınca </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"çok+Adv")]' REL="[4,1,(MODIFIER)]"> çok </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"sevin+Verb+Pos+Past+A1sg")]' REL="[5,1,(SENTENCE)]"> sevindim </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="23">
<W IX="1" LEM="" MORPH=" " IG='[(1,"genç+Adj")]' REL="[2,1,(MODIFIER)]"> Genç </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yazar+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> yazar </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"büyük+Adj")]' REL="[4,1,(MODIFIER)]"> büyük </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"ödül+Noun+A3sg+Pnon+Acc")]' REL="[5,1,(OBJECT)]"> ödülü </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A3sg")]' REL="[6,1,(SENTENCE)]"> aldı </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="24">
<W IX="1" LEM="" MORPH=" " IG='[(1,"İzmir+Noun+Prop+A3sg+Pnon+Abl")]' REL="[5,1,(ABLATIVE.ADJUNCT)]"> İzmir'den </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"güzel+Adj")]' REL="[4,1,(MODIFIER)]"> güzel </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"bir+Det")]' REL="[4,1,(DETERMINER)]"> bir </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"haber+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> haber </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A1pl")]' REL="[6,1,(SENTENCE)]"> aldık </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="25">
<W IX="1" LEM="" MORPH=" " IG='[(1,"Irmak+Noun+Prop+A3sg+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> Irmak </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"okul+Noun+A3sg+Pnon+Nom")]' REL="[3,1,(CLASSIFIER)]"> okul </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"takım+Noun+A3sg+P3sg+Loc")]' REL="[5,1,(LOCATIVE.ADJUNCT)]"> takımında </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"yer+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> yer </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Prog1+A3sg")]' REL="[6,1,(SENTENCE)]"> alıyor </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="26">
<W IX="1" LEM="" MORPH=" " IG='[(1,"bu+Det")]' REL="[2,1,(DETERMINER)]"> Bu </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"şiir+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> şiir </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kitap+Noun+A3sg+Pnon+Loc")]' REL="[5,1,(LOCATIVE.ADJUNCT)]"> kitapta </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"yer+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> yer </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"al+Verb+Neg+Past+A3sg")]' REL="[6,1,(SENTENCE)]"> almadı </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="27">
<W IX="1" LEM="" MORPH=" " IG='[(1,"proje+Noun+A3sg+Pnon+Loc")]' REL="[3,1,(LOCATIVE.ADJUNCT)]"> Projede </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yer+Noun+A3sg+Pnon+Nom")]' REL="[3,1,(OBJECT)]"> yer </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos")(2,"Adj+PresPart")]' REL="[4,1,(MODIFIER)]"> alan </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"öğrenci+Noun+A3pl+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> öğrenciler </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"toplan+Verb+Pos+Past+A3sg")]' REL="[6,1,(SENTENCE)]"> toplandı </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="28">
<W IX="1" LEM="" MORPH=" " IG='[(1,"sergi+Noun+A3sg+Pnon+Loc")]' REL="[5,1,(LOCATIVE.ADJUNCT)]"> Sergide </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"elli+Num+Card")]' REL="[3,1,(MODIFIER)]"> elli </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"resim+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> resim </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"yer+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> yer </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Fut+A3sg")]' REL="[6,1,(SENTENCE)]"> alacak </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="29">
<W IX="1" LEM="" MORPH=" " IG='[(1,"haber+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Haber </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"gazete+Noun+A3pl+Pnon+Loc")]' REL="[4,1,(LOCATIVE.ADJUNCT)]"> gazetelerde </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yer+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> yer </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> aldı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="30">
<W IX="1" LEM="" MORPH=" " IG='[(1,"yolculuk+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Yolculuk </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"üç+Num+Card")]' REL="[3,1,(MODIFIER)]"> üç </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"saat+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> saat </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> aldı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="31">
<W IX="1" LEM="" MORPH=" " IG='[(1,"ev+Noun+A3sg+Pnon+Gen")]' REL="[2,1,(POSSESSOR)]"> Evin </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"onarım+Noun+A3sg+P3sg+Nom")]' REL="[5,1,(SUBJECT)]"> onarımı </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"iki+Num+Card")]' REL="[4,1,(MODIFIER)]"> iki </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"hafta+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> hafta </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Aor+A3sg")]' REL="[6,1,(SENTENCE)]"> alır </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="32">
<W IX="1" LEM="" MORPH=" " IG='[(1,"bu+Det")]' REL="[2,1,(DETERMINER)]"> Bu </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"iş+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> iş </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"çok+Adj")]' REL="[4,1,(MODIFIER)]"> çok </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"zaman+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> zaman </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Prog1+A3sg")]' REL="[6,1,(SENTENCE)]"> alıyor </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="33">
<W IX="1" LEM="" MORPH=" " IG='[(1,"çeviri+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Çeviri </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"bütün+Adj")]' REL="[3,1,(MODIFIER)]"> bütün </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"gün+Noun+A3sg+P1sg+Acc")]' REL="[4,1,(OBJECT)]"> günümü </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> aldı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="34">
<W IX="1" LEM="" MORPH=" " IG='[(1,"form+Noun+A3sg+Pnon+Acc")]' REL="[2,1,(OBJECT)]"> Formu </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"dol+Verb+Caus+Pos")(2,"Noun+Inf1+A3sg+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> doldurmak </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"beş+Num+Card")]' REL="[4,1,(MODIFIER)]"> beş </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"dakika+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> dakika </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Aor+A3sg")]' REL="[6,1,(SENTENCE)]"> alır </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
</Set>
