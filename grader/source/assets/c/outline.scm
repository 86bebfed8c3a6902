(function_definition
  declarator: [
    (function_declarator declarator: (identifier) @name parameters: (_) @parameters)
    (pointer_declarator (function_declarator declarator: (identifier) @name parameters: (_) @parameters))
    (pointer_declarator
      (pointer_declarator (function_declarator declarator: (identifier) @name parameters: (_) @parameters)))]
  body: (_) @body) @function

(call_expression function: (identifier) @name arguments: (_) @arguments) @call
