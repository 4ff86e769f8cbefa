select items, support
from {{ sqlassoc.result(ref("shop"), "itemsets") }}
where length >= 3
