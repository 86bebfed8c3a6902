; What probes and edits need to know of Java. grader/source/trace/source_map.hpp explains the captures.
[(block) (constructor_body) (switch_block_statement_group)] @block
[(if_statement consequence: (_) @branch) (if_statement alternative: (_) @branch)]
[(for_statement body: (_) @branch) (enhanced_for_statement body: (_) @branch)]
[(while_statement body: (_) @branch) (do_statement body: (_) @branch)]
(method_declaration body: (_) @body)
(method_declaration type: (void_type)) @void

[(expression_statement) (return_statement) (break_statement) (continue_statement)] @simple
; Without an assignment, javac may refuse the whole file.
(expression_statement [(method_invocation) (update_expression)]) @movable
[
  (local_variable_declaration) (if_statement) (for_statement) (enhanced_for_statement) (while_statement)
  (do_statement) (throw_statement)
] @statement

[(if_statement condition: (_ (_) @value)) (while_statement condition: (_ (_) @value))]
(for_statement condition: (_) @value)
(variable_declarator value: [(binary_expression) (method_invocation) (ternary_expression)] @value)

(_ type: (_) @type declarator: (variable_declarator name: (_) @variable)) @declaration

(identifier) @name
[(assignment_expression left: (identifier) @fixed) (update_expression (identifier) @fixed)]
(field_access field: (_) @fixed)
[(character_literal) (string_literal)] @text
(binary_expression left: (_) @left operator: _ @operator right: (_) @right)
(update_expression (identifier) @stepped) @step

(method_invocation
  object: [(identifier) (field_access) (array_access)] @store
  name: (_) @_method
  (#any-of? @_method "add" "push" "append" "addLast" "offer" "write"))
(assignment_expression left: (_) @store operator: "+=")
[(string_literal) (object_creation_expression) (array_creation_expression)] @data
(method_invocation object: (_)) @data
(assignment_expression left: (array_access)) @data
