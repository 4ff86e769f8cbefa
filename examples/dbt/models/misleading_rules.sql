select antecedent, consequent,
    {{ sqlassoc.measure("confidence", "f11", "f10", "f01", "f00") }} as confidence,
    {{ sqlassoc.measure("phi", "f11", "f10", "f01", "f00") }} as phi
from {{ sqlassoc.result(ref("shop"), "lift") }}
where correlation = 'negative' and f11 > 2 * f10
