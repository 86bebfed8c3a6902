(function_definition name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(assignment left: (identifier) @name right: (lambda parameters: (_) @parameters body: (_) @body) @function)

(call
  function: [(identifier) @name (attribute object: (_) @receiver attribute: (_) @name)]
  arguments: (_) @arguments) @call

(class_definition name: (_) @name) @class
