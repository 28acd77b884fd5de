<?xml version="1.0" encoding="windows-1254" ?>
<Set sentences="32">
<S No="1">
<W IX="1" LEM="" MORPH=" " IG='[(1,"baba+Noun+A3sg+P1sg+Nom")]' REL="[5,1,(SUBJECT)]"> Babam </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"her+Det")]' REL="[3,1,(DETERMINER)]"> her </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"sabah+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(MODIFIER)]"> sabah </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> kahve </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"iç+Verb+Pos+Aor+A3sg")]' REL="[6,1,(SENTENCE)]"> içer </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="2">
<W IX="1" LEM="" MORPH=" " IG='[(1,"misafir+Noun+A3pl+Pnon+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> Misafirlere </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"köpük+Noun+A3sg+Pnon+Nom")(2,"Adj+With")]' REL="[3,1,(MODIFIER)]"> köpüklü </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> kahve </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"piş+Verb+Caus+Pos+Past+A1sg")]' REL="[5,1,(SENTENCE)]"> pişirdim </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="3">
<W IX="1" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+P3sg+Acc")]' REL="[3,1,(OBJECT)]"> Kahvesini </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"balkon+Noun+A3sg+Pnon+Loc")]' REL="[3,1,(LOCATIVE.ADJUNCT)]"> balkonda </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"iç+Verb+Pos+Past+A3sg")]' REL="[4,1,(SENTENCE)]"> içti </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="4">
<W IX="1" LEM="" MORPH=" " IG='[(1,"garson+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> Garson </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"iki+Num+Card")]' REL="[4,1,(MODIFIER)]"> iki </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"sade+Adj")]' REL="[4,1,(MODIFIER)]"> sade </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> kahve </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"getir+Verb+Pos+Past+A3sg")]' REL="[6,1,(SENTENCE)]"> getirdi </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="5">
<W IX="1" LEM="" MORPH=" " IG='[(1,"masa+Noun+A3sg+Pnon+Loc")(2,"Adj+Rel")]' REL="[2,1,(MODIFIER)]"> Masadaki </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> kahve </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"çoktan+Adv")]' REL="[4,1,(MODIFIER)]"> çoktan </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"soğu+Verb+Pos+Narr+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> soğumuştu </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="6">
<W IX="1" LEM="" MORPH=" " IG='[(1,"yemek+Noun+A3sg+Pnon+Abl")]' REL="[2,1,(OBJECT)]"> Yemekten </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"sonra+Postp+PCAbl")]' REL="[4,1,(MODIFIER)]"> sonra </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> kahve </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"iç+Verb+Pos+Past+A1pl")]' REL="[5,1,(SENTENCE)]"> içtik </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="7">
<W IX="1" LEM="" MORPH=" " IG='[(1,"teyze+Noun+A3sg+P1sg+Nom")]' REL="[3,1,(SUBJECT)]"> Teyzem </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+P3sg+Acc")]' REL="[3,1,(OBJECT)]"> kahvesini </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"yudumla+Verb+Pos+Prog1+Past+A3sg")]' REL="[4,1,(SENTENCE)]"> yudumluyordu </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="8">
<W IX="1" LEM="" MORPH=" " IG='[(1,"sıcak+Adj")]' REL="[2,1,(MODIFIER)]"> Sıcak </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> kahve </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"gömlek+Noun+A3sg+P1sg+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> gömleğime </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"dök+Verb+Pass+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> döküldü </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="9">
<W IX="1" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> Kahveye </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"biraz+Adj")]' REL="[3,1,(MODIFIER)]"> biraz </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"süt+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> süt </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"ekle+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> ekledi </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="10">
<W IX="1" LEM="" MORPH=" " IG='[(1,"sen+Pron+Pers+A2sg+Pnon+Gen")]' REL="[2,1,(OBJECT)]"> Senin </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"için+Postp+PCGen")]' REL="[5,1,(MODIFIER)]"> için </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"şeker+Noun+A3sg+Pnon+Nom")(2,"Adj+With")]' REL="[4,1,(MODIFIER)]"> şekerli </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> kahve </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"yap+Verb+Pos+Past+A1sg")]' REL="[6,1,(SENTENCE)]"> yaptım </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="11">
<W IX="1" LEM="" MORPH=" " IG='[(1,"akşamları+Adv")]' REL="[5,1,(MODIFIER)]"> Akşamları </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"çay+Noun+A3sg+Pnon+Nom")]' REL="[3,1,(OBJECT)]"> çay </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"ve+Conj")]' REL="[4,1,(COORDINATION)]"> ve </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> kahve </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"iç+Verb+Neg+Aor+A1sg")]' REL="[6,1,(SENTENCE)]"> içmem </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="12">
<W IX="1" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[2,1,(OBJECT)]"> Kahve </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"iç+Verb+Pos+Aor")(2,"Adv+While")]' REL="[4,1,(MODIFIER)]"> içerken </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"gazete+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> gazete </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"oku+Verb+Pos+Aor+A1sg")]' REL="[5,1,(SENTENCE)]"> okurum </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="13">
<W IX="1" LEM="" MORPH=" " IG='[(1,"anne+Noun+A3sg+P1sg+Nom")]' REL="[4,1,(SUBJECT)]"> Annem </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Acc")]' REL="[4,1,(OBJECT)]"> kahveyi </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"cezve+Noun+A3sg+Pnon+Loc")]' REL="[4,1,(LOCATIVE.ADJUNCT)]"> cezvede </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"piş+Verb+Caus+Pos+Aor+A3sg")]' REL="[5,1,(SENTENCE)]"> pişirir </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="14">
<W IX="1" LEM="" MORPH=" " IG='[(1,"dede+Noun+A3sg+P1sg+Nom")]' REL="[4,1,(SUBJECT)]"> Dedem </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Acc")]' REL="[4,1,(OBJECT)]"> kahveyi </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"değirmen+Noun+A3sg+Pnon+Loc")]' REL="[4,1,(LOCATIVE.ADJUNCT)]"> değirmende </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"öğüt+Verb+Pos+Aor+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> öğütürdü </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="15">
<W IX="1" LEM="" MORPH=" " IG='[(1,"çarşı+Noun+A3sg+Pnon+Abl")]' REL="[5,1,(ABLATIVE.ADJUNCT)]"> Çarşıdan </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"yarım+Adj")]' REL="[3,1,(MODIFIER)]"> yarım </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kilo+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(MODIFIER)]"> kilo </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> kahve </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"al+Verb+Pos+Past+A1sg")]' REL="[6,1,(SENTENCE)]"> aldım </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="16">
<W IX="1" LEM="" MORPH=" " IG='[(1,"usta+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Usta </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Acc")]' REL="[4,1,(OBJECT)]"> kahveyi </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"tava+Noun+A3sg+Pnon+Loc")]' REL="[4,1,(LOCATIVE.ADJUNCT)]"> tavada </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kavur+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> kavurdu </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="17">
<W IX="1" LEM="" MORPH=" " IG='[(1,"cezve+Noun+A3sg+Pnon+Dat")]' REL="[5,1,(DATIVE.ADJUNCT)]"> Cezveye </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"iki+Num+Card")]' REL="[3,1,(MODIFIER)]"> iki </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kaşık+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(MODIFIER)]"> kaşık </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> kahve </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"koy+Verb+Pos+Past+A3sg")]' REL="[6,1,(SENTENCE)]"> koydu </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="18">
<W IX="1" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Acc")]' REL="[3,1,(OBJECT)]"> Kahveyi </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"ince+Adv")]' REL="[3,1,(MODIFIER)]"> ince </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"öğüt+Verb+Pos+Past+A1pl")]' REL="[4,1,(SENTENCE)]"> öğüttük </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="19">
<W IX="1" LEM="" MORPH=" " IG='[(1,"gemi+Noun+A3sg+Pnon+Nom")]' REL="[6,1,(SUBJECT)]"> Gemi </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"liman+Noun+A3sg+Pnon+Dat")]' REL="[6,1,(DATIVE.ADJUNCT)]"> limana </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kırk+Num+Card")]' REL="[4,1,(MODIFIER)]"> kırk </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"çuval+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(MODIFIER)]"> çuval </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[6,1,(OBJECT)]"> kahve </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,"in+Verb+Caus+Pos+Past+A3sg")]' REL="[7,1,(SENTENCE)]"> indirdi </W>
<W IX="7" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="20">
<W IX="1" LEM="" MORPH=" " IG='[(1,"kavanoz+Noun+A3sg+Pnon+Loc")(2,"Adj+Rel")]' REL="[2,1,(MODIFIER)]"> Kavanozdaki </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[3,1,(SUBJECT)]"> kahve </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"bayatla+Verb+Pos+Narr+A3sg")]' REL="[4,1,(SENTENCE)]"> bayatlamış </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="21">
<W IX="1" LEM="" MORPH=" " IG='[(1,"dükkân+Noun+A3sg+Pnon+Loc")]' REL="[5,1,(LOCATIVE.ADJUNCT)]"> Dükkânda </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"her+Det")]' REL="[3,1,(DETERMINER)]"> her </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"gün+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(MODIFIER)]"> gün </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> kahve </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"kavur+Verb+Pos+Aor+A3pl")]' REL="[6,1,(SENTENCE)]"> kavururlar </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="22">
<W IX="1" LEM="" MORPH=" " IG='[(1,"bakkal+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> Bakkal </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"bir+Num+Card")]' REL="[3,1,(MODIFIER)]"> bir </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"paket+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(MODIFIER)]"> paket </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(OBJECT)]"> kahve </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"uzat+Verb+Pos+Past+A3sg")]' REL="[6,1,(SENTENCE)]"> uzattı </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="23">
<W IX="1" LEM="" MORPH=" " IG='[(1,"ihtiyar+Noun+A3pl+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> İhtiyarlar </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Loc")]' REL="[4,1,(LOCATIVE.ADJUNCT)]"> kahvede </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"tavla+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> tavla </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"oyna+Verb+Pos+Prog1+A3sg")]' REL="[5,1,(SENTENCE)]"> oynuyor </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="24">
<W IX="1" LEM="" MORPH=" " IG='[(1,"amca+Noun+A3sg+P1sg+Nom")]' REL="[4,1,(SUBJECT)]"> Amcam </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"akşamları+Adv")]' REL="[4,1,(MODIFIER)]"> akşamları </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> kahveye </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"git+Verb+Pos+Aor+A3sg")]' REL="[5,1,(SENTENCE)]"> gider </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="25">
<W IX="1" LEM="" MORPH=" " IG='[(1,"köy+Noun+A3sg+Pnon+Nom")]' REL="[2,1,(CLASSIFIER)]"> Köy </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+P3sg+Loc")]' REL="[4,1,(LOCATIVE.ADJUNCT)]"> kahvesinde </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"muhtar+Noun+A3sg+Pnon+Acc")]' REL="[4,1,(OBJECT)]"> muhtarı </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"bekle+Verb+Pos+Past+A1pl")]' REL="[5,1,(SENTENCE)]"> bekledik </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="26">
<W IX="1" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Abl")]' REL="[2,1,(ABLATIVE.ADJUNCT)]"> Kahveden </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"çık+Verb+Pos")(2,"Adv+AfterDoingSo")]' REL="[4,1,(MODIFIER)]"> çıkıp </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"ev+Noun+A3sg+Pnon+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> eve </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"yürü+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> yürüdü </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="27">
<W IX="1" LEM="" MORPH=" " IG='[(1,"mahalle+Noun+A3sg+Pnon+Loc")(2,"Adj+Rel")]' REL="[2,1,(MODIFIER)]"> Mahalledeki </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(SUBJECT)]"> kahve </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"geçen+Adj")]' REL="[4,1,(MODIFIER)]"> geçen </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"yıl+Noun+A3sg+Pnon+Nom")]' REL="[5,1,(MODIFIER)]"> yıl </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,"kapan+Verb+Pos+Past+A3sg")]' REL="[6,1,(SENTENCE)]"> kapandı </W>
<W IX="6" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="28">
<W IX="1" LEM="" MORPH=" " IG='[(1,"balıkçı+Noun+A3pl+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Balıkçılar </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"sahil+Noun+A3sg+Pnon+Loc")(2,"Adj+Rel")]' REL="[3,1,(MODIFIER)]"> sahildeki </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Loc")]' REL="[4,1,(LOCATIVE.ADJUNCT)]"> kahvede </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"toplan+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> toplandı </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="29">
<W IX="1" LEM="" MORPH=" " IG='[(1,"iş+Noun+A3sg+Pnon+Abl")]' REL="[2,1,(OBJECT)]"> İşten </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"sonra+Postp+PCAbl")]' REL="[4,1,(MODIFIER)]"> sonra </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> kahveye </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"uğra+Verb+Pos+Past+A1pl")]' REL="[5,1,(SENTENCE)]"> uğradık </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="30">
<W IX="1" LEM="" MORPH=" " IG='[(1,"bütün+Adj")]' REL="[2,1,(MODIFIER)]"> Bütün </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"gün+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(MODIFIER)]"> gün </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Loc")]' REL="[4,1,(LOCATIVE.ADJUNCT)]"> kahvede </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"otur+Verb+Pos+Prog1+A3sg")]' REL="[5,1,(SENTENCE)]"> oturuyor </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="31">
<W IX="1" LEM="" MORPH=" " IG='[(1,"postacı+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> Postacı </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"telaş+Noun+A3sg+Pnon+Ins")]' REL="[4,1,(INSTRUMENTAL.ADJUNCT)]"> telaşla </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Dat")]' REL="[4,1,(DATIVE.ADJUNCT)]"> kahveye </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"gir+Verb+Pos+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> girdi </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
<S No="32">
<W IX="1" LEM="" MORPH=" " IG='[(1,"İlhan+Noun+Prop+A3sg+Pnon+Nom")]' REL="[4,1,(SUBJECT)]"> İlhan </W>
<W IX="2" LEM="" MORPH=" " IG='[(1,"kahve+Noun+A3sg+Pnon+Loc")]' REL="[4,1,(LOCATIVE.ADJUNCT)]"> kahvede </W>
<W IX="3" LEM="" MORPH=" " IG='[(1,"çay+Noun+A3sg+Pnon+Nom")]' REL="[4,1,(OBJECT)]"> çay </W>
<W IX="4" LEM="" MORPH=" " IG='[(1,"iç+Verb+Pos+Prog1+Past+A3sg")]' REL="[5,1,(SENTENCE)]"> içiyordu </W>
<W IX="5" LEM="" MORPH=" " IG='[(1,".+Punc")]' REL="[,( )]"> . </W>
</S>
</Set>
