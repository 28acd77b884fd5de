:- encoding(utf8).

% A small ontology for the example treebank. A noun is written as its lemma,
% and a verb as verb(Lemma).

kind_of(adam, insan).
kind_of(anne, insan).
kind_of(baba, insan).
kind_of(bebek, insan).
kind_of(çocuk, insan).
kind_of(dede, insan).
kind_of(kadın, insan).
kind_of(kız, insan).
kind_of(öğrenci, insan).
kind_of(öğretmen, insan).
kind_of(amca, insan).
kind_of(teyze, insan).
kind_of(nine, insan).
kind_of(abla, insan).
kind_of(oğul, insan).
kind_of(kardeş, insan).
kind_of(komşu, insan).
kind_of(müdür, insan).
kind_of(usta, insan).
kind_of(garson, insan).
kind_of(yazar, insan).

kind_of(deniz, su_kütlesi).
kind_of(göl, su_kütlesi).
kind_of(havuz, su_kütlesi).
kind_of(ırmak, su_kütlesi).

kind_of(su, sıvı).
kind_of(su_kütlesi, sıvı).
kind_of(içecek, sıvı).

kind_of(çay, içecek).
kind_of(süt, içecek).
kind_of(ayran, içecek).

kind_of(ekmek, yiyecek).
kind_of(elma, yiyecek).
kind_of(peynir, yiyecek).
kind_of(zeytin, yiyecek).
kind_of(domates, yiyecek).
kind_of(simit, yiyecek).

kind_of(ayakkabı, giysi).
kind_of(gömlek, giysi).
kind_of(palto, giysi).

kind_of(yastık, döşeme).
kind_of(yorgan, döşeme).
kind_of(minder, döşeme).
kind_of(koltuk, döşeme).
kind_of(halı, döşeme).

kind_of(yiyecek, mal).
kind_of(içecek, mal).
kind_of(giysi, mal).
kind_of(döşeme, mal).
kind_of(araba, mal).

kind_of(masa, mobilya).
kind_of(raf, mobilya).
kind_of(dolap, mobilya).
kind_of(askı, mobilya).
kind_of(koltuk, mobilya).

kind_of(pazar, satış_yeri).
kind_of(fırın, satış_yeri).
kind_of(bakkal, satış_yeri).
kind_of(çarşı, satış_yeri).
kind_of(manav, satış_yeri).
kind_of(market, satış_yeri).
kind_of(dükkân, satış_yeri).

kind_of(mektup, ileti).
kind_of(haber, ileti).
kind_of(cevap, ileti).
kind_of(davet, ileti).
kind_of(mesaj, ileti).

kind_of(dakika, süre).
kind_of(saat, süre).
kind_of(gün, süre).
kind_of(hafta, süre).
kind_of(yıl, süre).
kind_of(zaman, süre).

kind_of(kilo, ölçü).
kind_of(kaşık, ölçü).
kind_of(çuval, ölçü).
kind_of(paket, ölçü).
kind_of(metre, ölçü).

kind_of(kar, hava_olayı).
kind_of(yağmur, hava_olayı).
kind_of(sis, hava_olayı).
kind_of(rüzgâr, hava_olayı).

kind_of(verb(git), gitme).
kind_of(verb(gel), gitme).
kind_of(verb(gir), gitme).
kind_of(verb(çık), gitme).
kind_of(verb(uğra), gitme).
kind_of(verb(yürü), gitme).

kind_of(verb(iç), içme).
kind_of(verb(yudumla), içme).

kind_of(verb(öğüt), işleme).
kind_of(verb(kavur), işleme).
