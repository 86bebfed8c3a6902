(function_declaration name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(generator_function_declaration name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(method_definition name: (_) @name parameters: (_) @parameters body: (_) @body) @function

; A function that gets its name from what it is assigned to.
(variable_declarator name: (identifier) @name value: (_ parameters: (_) @parameters body: (_) @body) @function)
(variable_declarator
  name: (identifier) @name
  value: (arrow_function parameter: (_) @parameters body: (_) @body) @function)
(assignment_expression
  left: [(identifier) @name (member_expression property: (_) @name)]
  right: (_ parameters: (_) @parameters body: (_) @body) @function)
(pair key: (property_identifier) @name value: (_ parameters: (_) @parameters body: (_) @body) @function)
(field_definition property: (_) @name value: (_ parameters: (_) @parameters body: (_) @body) @function)
(function_expression name: (_) @name parameters: (_) @parameters body: (_) @body) @function

(call_expression
  function: [(identifier) @name (member_expression object: (_) @receiver property: (_) @name)]
  arguments: (arguments) @arguments) @call
(new_expression constructor: (identifier) @name arguments: (_) @arguments) @call

(class_declaration name: (_) @name) @class
(variable_declarator name: (identifier) @name value: [(class) (object)] @class)
