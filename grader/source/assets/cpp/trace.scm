; What C++ adds to ../c/trace.scm.
(for_range_loop body: (_) @branch) @statement
(lambda_expression body: (_) @body)
(function_definition (type_qualifier) @_word (#any-of? @_word "constexpr" "consteval")) @untouched
(qualified_identifier name: (identifier) @fixed)

(call_expression
  function: (field_expression argument: (_) @store field: (_) @_method)
  (#any-of? @_method "push_back" "emplace_back" "push" "emplace" "append"))
(assignment_expression left: (_) @store operator: "+=")
[(field_expression) (initializer_list) (co_yield_statement)] @data
