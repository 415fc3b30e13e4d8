// The marks that live processes hold, each in an open transaction.
// Parameters: none
// Columns: mark
SHOW TRANSACTIONS YIELD metaData WHERE metaData.semkg IS NOT NULL RETURN metaData.semkg AS mark
