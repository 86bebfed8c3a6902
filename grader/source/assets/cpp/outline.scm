(function_definition
  declarator: (function_declarator
    declarator: [
      (identifier) @name
      (field_identifier) @name
      (qualified_identifier scope: (_) @owner name: (identifier) @name)]
    parameters: (_) @parameters)
  body: (_) @body) @function

; One that returns a pointer or a reference.
(function_definition
  declarator: (_
    (function_declarator
      declarator: [
        (identifier) @name
        (field_identifier) @name
        (qualified_identifier scope: (_) @owner name: (identifier) @name)]
      parameters: (_) @parameters))
  body: (_) @body) @function

(init_declarator
  declarator: (identifier) @name
  value: (lambda_expression declarator: (_ parameters: (_) @parameters) body: (_) @body) @function)

(call_expression
  function: [
    (identifier) @name
    (template_function name: (identifier) @name)
    (field_expression argument: (_) @receiver field: (field_identifier) @name)
    (qualified_identifier scope: (_) @receiver name: (identifier) @name)]
  arguments: (_) @arguments) @call

(new_expression type: (type_identifier) @name arguments: (argument_list) @arguments) @call
(declaration type: (type_identifier) @name declarator: (init_declarator value: (argument_list) @arguments) @call)

(class_specifier name: (type_identifier) @name body: (_)) @class
(struct_specifier name: (type_identifier) @name body: (_)) @class
(namespace_definition name: (_) @name) @class
