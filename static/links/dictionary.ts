/**
 * Deflate's preset dictionary for format 1. A link holds its whole keyboard; this lets a usual one cost a few bytes.
 * Frozen: change one character and every link in the world stops opening.
 */
export const DICTIONARY = [
  '["el","αΑά βΒ γΓ δΔ εΕέ ζΖ ηΗή θΘ ιΙΐίϊ κΚ λΛ μΜ νΝ ξΞ οΟό πΠ ρΡ σΣς τΤ υΥΰϋύ φΦ χΧ ψΨ ωΩώ",6,1,[["',
  '["ru","аА бБ вВ гГѓ дД еЕѐ ёЁ жЖ зЗ иИѝ йЙ кКќ лЛ мМ нН оО пП рР сС тТ уУў фФ хХ цЦ чЧ шШ щЩ ъЪ ыЫ ьЬ эЭ юЮ яЯ",6,1,[["',
  '["tr","aAàáâãäåāăą bB cCćĉċč çÇ dDďđ eEèéêëēĕėęě fF gGĝġģ ğĞ hHĥ ıI iİìíîïĩīĭį jJĵ kKķ lLĺļľł mM nNñńņň oOòóôõøōŏő öÖ pP rRŕŗř sSßśŝš şŞ tTţť uUùúûũūŭůűų üÜ vV yYýÿŷ zZźżž",6,1,[["',
  '["de","aAàáâãåāăą äÄ bB cCçćĉċč dDďđ eEèéêëēĕėęě fF gGĝğġģ hHĥ iIìíîïĩīĭįı jJĵ kKķ lLĺļľł mM nNñńņň oOòóôõøōŏő öÖ pP qQ rRŕŗř sSśŝşš ßẞ tTţť uUùúûũūŭůűų üÜ vV wWŵ xX yYýÿŷ zZźżž",6,1,[["',
  '["es","aAàáâãäåāăą bB cCçćĉċč dDďđ eEèéêëēĕėęě fF gGĝğġģ hHĥ iIìíîïĩīĭįı jJĵ kKķ lLĺļľł mM nNńņň ñÑ oOòóôõöøōŏő pP qQ rRŕŗř sSßśŝşš tTţť uUùúûüũūŭůűų vV wWŵ xX yYýÿŷ zZźżž",6,1,[["',
  '["en","aAàáâãäåāăą bB cCçćĉċč dDďđ eEèéêëēĕėęě fF gGĝğġģ hHĥ iIìíîïĩīĭįı jJĵ kKķ lLĺļľł mM nNñńņň oOòóôõöøōŏő pP qQ rRŕŗř sSßśŝşš tTţť uUùúûüũūŭůűų vV wWŵ xX yYýÿŷ zZźżž",6,1,[["',
].join("");
